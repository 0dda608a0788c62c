import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { HomePage } from "./pages/home";
import { MatchPage } from "./pages/match";
import { FailurePage, NotFoundPage } from "./pages/message";

function App() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) return <FailurePage />;
  return (
    <LocationProvider scope={/^\/(m\/.*)?$/}>
      <Router>
        <Route path="/" component={HomePage} />
        <Route path="/m/:id" component={MatchPage} />
        <Route default component={NotFoundPage} />
      </Router>
    </LocationProvider>
  );
}

render(<App />, document.body);
