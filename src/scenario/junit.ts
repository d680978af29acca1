import type { OutputKind } from '../records/files/output-file.js';
import { countSteps, type ScenarioResult, type StepResult } from './run.js';

export const JUNIT_REPORT: OutputKind = {
  name: 'a JUnit report',
  mark: /^\s*<\?xml[^>]*>\s*<testsuites name="memoruno"/,
};

/** XML 1.0 cannot hold these at all, even escaped. */
const NOT_XML = /[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escape(text: string): string {
  return text
    .replace(NOT_XML, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escape(String(value))}"`)
    .join('');
}

function seconds(steps: readonly StepResult[]): string {
  return (steps.reduce((total, { ms }) => total + ms, 0) / 1000).toFixed(3);
}

function totals(results: readonly ScenarioResult[], more = {}): Record<string, string | number> {
  const steps = results.flatMap((result) => result.steps);
  const failures = countSteps(results, 'failed');
  return { tests: steps.length, failures, errors: 0, ...more, time: seconds(steps) };
}

function testCase(
  { scenario: { name: classname, file } }: ScenarioResult,
  step: StepResult,
  index: number,
): string {
  const { title, line, status, message } = step;
  const open = `<testcase${attributes({ name: `${index + 1}. ${title}`, classname, time: seconds([step]) })}`;
  const summary = attributes({ message: message.split('\n')[0] ?? '' });
  if (status === 'passed') return `${open}/>`;
  if (status === 'skipped') return `${open}><skipped${summary}/></testcase>`;
  return `${open}><failure${summary}>${escape(`${file}:${line}: ${message}`)}</failure></testcase>`;
}

/** A suite a scenario, and a case a step. It has only what Jenkins' junit-10.xsd allows. */
export function junitReport(results: readonly ScenarioResult[]): string {
  const suites = results.flatMap((result) => [
    `  <testsuite${attributes({ name: result.scenario.name, ...totals([result], { skipped: countSteps([result], 'skipped') }), file: result.scenario.file })}>`,
    `    <properties><property${attributes({ name: 'method', value: result.method })}/></properties>`,
    ...result.steps.map((step, index) => `    ${testCase(result, step, index)}`),
    ...(result.output ? [`    <system-out>${escape(result.output)}</system-out>`] : []),
    '  </testsuite>',
  ]);
  const open = `<testsuites${attributes({ name: 'memoruno', ...totals(results) })}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', open, ...suites, '</testsuites>', ''].join(
    '\n',
  );
}
