import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { type FunctionComponent, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { installServiceWorker } from "./install";
import { language, preferredLanguage, switchTo } from "./locales";
import { MatchPage } from "./pages/match";
import { FailurePage, LoadingPage, NotFoundPage } from "./pages/message";
import { OPEN_PATH, PRIVATE_PATH, REVIEW_PATH } from "./paths";
import { address } from "./router";
import { useLoaded } from "./ui/use-loaded";

/** A page that a friend who follows a link does not download. */
function later<Props extends object>(load: () => Promise<{ Page: FunctionComponent<Props> }>) {
  return (props: Props) => {
    const Page = useLoaded(load)?.Page;
    return Page ? <Page {...props} /> : <LoadingPage />;
  };
}

const DevicePage = later(() => import("./pages/device"));
const PAGES: Readonly<Record<string, FunctionComponent>> = {
  "/": later(() => import("./pages/home/home")),
  [PRIVATE_PATH]: later(() => import("./pages/redeem")),
  [REVIEW_PATH]: later(() => import("./pages/review")),
  [OPEN_PATH]: later(() => import("./pages/open")),
};

function App() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) return <FailurePage />;
  const { pathname } = address.value;
  const [, place, id = ""] = pathname.match(/^\/([md])\/([^/]+)\/?$/) ?? [];
  if (place === "m") return <MatchPage key={id} id={id} />;
  if (place === "d") return <DevicePage key={id} id={id} />;
  const Page = PAGES[pathname] ?? NotFoundPage;
  return <Page />;
}

function start(): void {
  language.subscribe((spoken) => (document.documentElement.lang = spoken));
  render(<App />, document.body);
}

// If the reader's language cannot be downloaded, English is better than nothing.
switchTo(preferredLanguage()).then(start, start);
installServiceWorker();
