import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { type FunctionComponent, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { installServiceWorker } from "./install";
import { MatchPage } from "./pages/match";
import { FailurePage, LoadingPage, NotFoundPage } from "./pages/message";
import { PRIVATE_PATH } from "./paths";
import { address } from "./router";
import { useLoaded } from "./ui/use-loaded";

/** A page that a friend who follows a link does not download. */
function later<Props extends object>(load: () => Promise<{ Page: FunctionComponent<Props> }>) {
  return (props: Props) => {
    const Page = useLoaded(load)?.Page;
    return Page ? <Page {...props} /> : <LoadingPage />;
  };
}

const HomePage = later(() => import("./pages/home/home"));
const DevicePage = later(() => import("./pages/device"));
const RedeemPage = later(() => import("./pages/redeem"));

function App() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) return <FailurePage />;
  const { pathname } = address.value;
  const [, place, id = ""] = pathname.match(/^\/([md])\/([^/]+)\/?$/) ?? [];
  if (place === "m") return <MatchPage key={id} id={id} />;
  if (place === "d") return <DevicePage key={id} id={id} />;
  if (pathname === PRIVATE_PATH) return <RedeemPage />;
  return pathname === "/" ? <HomePage /> : <NotFoundPage />;
}

render(<App />, document.body);
installServiceWorker();
