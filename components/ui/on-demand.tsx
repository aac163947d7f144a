import { useEffect, useState, type ComponentType, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

/**
 * A component whose code is fetched when it is first shown. Unlike `React.lazy` it survives a failed
 * download: the game goes on, and the player can try again. `meanwhile` stands in until then, and `preload` fetches
 * the code sooner.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile?: ReactNode,
): ComponentType<Props> & { preload: () => void } {
  let ready: ComponentType<Props> | undefined;

  function preload(): void {
    // A failure is told once the component is shown.
    load().then(
      (component) => (ready = component),
      () => {},
    );
  }

  function OnDemand(props: Props): ReactNode {
    const { t } = useTranslation();
    const [Loaded, setLoaded] = useState(() => ready);
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      if (Loaded || failed) return;
      load().then(
        (component) => setLoaded(() => (ready = component)),
        () => setFailed(true),
      );
    }, [Loaded, failed]);

    if (Loaded) return <Loaded {...props} />;
    return (
      <>
        {meanwhile}
        {failed && (
          <span
            role="alert"
            className="bg-ink text-page fixed inset-x-3 top-3 z-20 mx-auto block max-w-md rounded-xl p-3 text-sm"
          >
            {t("site.loadFailed")}{" "}
            <button className="link" onClick={() => location.reload()}>
              {t("site.retry")}
            </button>
          </span>
        )}
      </>
    );
  }

  return Object.assign(OnDemand, { preload });
}
