import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { MatchPage } from "./pages/match";
import { FailurePage, LoadingPage, NotFoundPage } from "./pages/message";
import { PRIVATE_PATH } from "./paths";
import { useLoaded } from "./ui/use-loaded";
import { useServiceWorker } from "./use-service-worker";

// A friend who follows a link downloads none of these.
const loadHome = () => import("./pages/home/home");
const loadDevice = () => import("./pages/device");
const loadRedeem = () => import("./pages/redeem");

function Home() {
  const page = useLoaded(loadHome);
  return page ? <page.HomePage /> : <LoadingPage />;
}

function Device({ id }: { id: string }) {
  const page = useLoaded(loadDevice);
  return page ? <page.DevicePage id={id} /> : <LoadingPage />;
}

function Redeem() {
  const page = useLoaded(loadRedeem);
  return page ? <page.RedeemPage /> : <LoadingPage />;
}

function Pages() {
  useServiceWorker();
  return (
    <Router>
      <Route path="/" component={Home} />
      <Route path="/m/:id" component={MatchPage} />
      <Route path="/d/:id" component={Device} />
      <Route path={PRIVATE_PATH} component={Redeem} />
      <Route default component={NotFoundPage} />
    </Router>
  );
}

function App() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) return <FailurePage />;
  return (
    // Any path but a file's.
    <LocationProvider scope={/^\/[^.]*$/}>
      <Pages />
    </LocationProvider>
  );
}

render(<App />, document.body);
