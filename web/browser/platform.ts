/** Safari, or any browser on iOS. It may cut short what a script has stored. */
export const isWebKit = (): boolean =>
  /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;
