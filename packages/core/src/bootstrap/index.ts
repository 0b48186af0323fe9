export { bundledBootstrap } from './bundled.ts';
export { asksForAnything, deploymentsOf, type Deployment } from './deployments.ts';
export { refusedEverywhere, type Objection } from './diagnosis.ts';
export { failuresAfterDispatch } from './failures.ts';
export { bootstrapScript } from './script.ts';
export { scriptSurvey } from './survey.ts';
export { lacksFunction, refusalText, type Bootstrap, type Verdict } from './verdict.ts';
