/**
 * The languages that Wordherd ships. Tests hold these to more than `language check` asks, such as a sample to
 * measure coverage on. A folder that a host adds is not listed here, and only has to pass the check.
 */
export const SHIPPED =
  `af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu he hi hr hu hy id is it ja ka kk
  kn ko lo lt lv mk ml mn mr ms nb ne nl nn oc pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh`.split(
    /\s+/,
  );

/** Between them, these have every script, input method and kind of keyboard. */
export const ALWAYS_PLAYED = "am ar bn el en gu he hi hu hy ja ka kn ko lo ml ru si ta te th vi zh".split(
  " ",
);
