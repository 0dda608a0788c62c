import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { MatchPage } from "./pages/match";
import { FailurePage, LoadingPage, NotFoundPage } from "./pages/message";
import { useLoaded } from "./ui/use-loaded";

// A friend who follows a link downloads neither.
const loadHome = () => import("./pages/home/home");
const loadDevice = () => import("./pages/device");

function Home() {
  const page = useLoaded(loadHome);
  return page ? <page.HomePage /> : <LoadingPage />;
}

function Device({ id }: { id: string }) {
  const page = useLoaded(loadDevice);
  return page ? <page.DevicePage id={id} /> : <LoadingPage />;
}

function App() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) return <FailurePage />;
  return (
    <LocationProvider scope={/^\/([md]\/.*)?$/}>
      <Router>
        <Route path="/" component={Home} />
        <Route path="/m/:id" component={MatchPage} />
        <Route path="/d/:id" component={Device} />
        <Route default component={NotFoundPage} />
      </Router>
    </LocationProvider>
  );
}

render(<App />, document.body);
