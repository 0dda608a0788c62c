/** By the names that chat apps add, and the marks of a bare web view on Android and on iOS. */
const IN_APP =
  /FBAN|FBAV|FB_IAB|Instagram|Zalo|Viber|Telegram|WhatsApp|MicroMessenger|\bLine\/|; wv\)/i;
const IOS_WITHOUT_SAFARI = /(iPhone|iPad)(?!.*Safari)/;

/** Such a browser has cookies of its own, and may drop them when it is closed. */
export function isInMessenger(): boolean {
  const { userAgent } = navigator;
  // An app on the iOS Home Screen leaves Safari's name out too.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return !isInstalled && (IN_APP.test(userAgent) || IOS_WITHOUT_SAFARI.test(userAgent));
}
