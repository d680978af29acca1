// The guide's comforts: going from step to step, and closer pictures on a narrow screen.
const all = <Found extends Element = HTMLElement>(selector: string) => [
  ...document.querySelectorAll<Found>(selector),
];

const stops = all('.stop');

/** The one that has the focus, unless the reader has scrolled away from it. */
function stopAtHand(): number {
  const top = all('header')[0]?.getBoundingClientRect().bottom ?? 0;
  const focused = stops.findIndex((stop) => stop.contains(document.activeElement));
  const box = stops[focused]?.getBoundingClientRect();
  if (box && box.bottom > top && box.top < innerHeight) return focused;
  return stops.findLastIndex((stop) => stop.getBoundingClientRect().top < top + innerHeight / 4);
}

function go(by: number): void {
  const stop = stops[stopAtHand() + by];
  // A stage's first step comes with its heading, which says to unplug.
  const opensStage = stop?.previousElementSibling?.matches('.heading');
  (opensStage ? stop?.parentElement : stop)?.scrollIntoView();
  stop?.focus({ preventScroll: true });
}

addEventListener('keydown', (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(by);
});
for (const button of all('[data-by]')) {
  // The step keeps the focus, and so stays the one at hand.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', () => go(Number(button.dataset.by)));
}
all('#print')[0]?.addEventListener('click', () => print());
for (const controls of all('.controls')) controls.hidden = false;

const narrow = matchMedia('screen and (max-width: 560px)');
const pictures = all<SVGElement>('[data-close]').map((svg) => ({
  svg,
  wide: svg.getAttribute('viewBox'),
}));
function frame(isClose: boolean): void {
  for (const { svg, wide } of pictures)
    svg.setAttribute('viewBox', (isClose ? svg.dataset.close : wide) ?? '');
}
narrow.addEventListener('change', () => frame(narrow.matches));
addEventListener('beforeprint', () => frame(false));
addEventListener('afterprint', () => frame(narrow.matches));
frame(narrow.matches);
