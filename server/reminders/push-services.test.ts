import { isPushService, readOrigin } from "./push-services";

const LISTED = ["https://push.example.org:8443"];

test.each([
  "https://fcm.googleapis.com/fcm/send/a:b",
  "https://updates.push.services.mozilla.com/wpush/v2/a",
  "https://web.push.apple.com/a",
  "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
  "https://push.example.org:8443/a",
])("allows %s", (endpoint) => expect(isPushService(endpoint, LISTED)).toBe(true));

test.each([
  "http://fcm.googleapis.com/a",
  "https://fcm.googleapis.com:8443/a",
  "https://fcm.googleapis.com.example.org/a",
  "https://fcm.googleapis.com@example.org/a",
  "https://user@fcm.googleapis.com/a",
  "https://example.org\\.push.apple.com/a",
  "https://example.org#.push.apple.com",
  "https://storage.googleapis.com/a",
  "https://notpush.apple.com/a",
  "https://push.example.org/a",
  "https://localhost/a",
  "blob:https://fcm.googleapis.com/a",
  "https://fcm.googleapis.com/\0",
  "",
])("refuses %j", (endpoint) => expect(isPushService(endpoint, LISTED)).toBe(false));

test("a host lists origins, and nothing else", () => {
  expect(readOrigin("HTTPS://Push.Example.org:443/")).toBe("https://push.example.org");
  for (const text of ["push.example.org", "https://*.example.org", "https://example.org/push", "ftp://a.b"])
    expect(readOrigin(text)).toBeUndefined();
});
