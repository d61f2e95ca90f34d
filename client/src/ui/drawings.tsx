// The bull and the cow, and decoration.

/** Enough for the widest screen. */
const FLAGS = 61;
const FLAG_WIDTH = 44;

/** Solid, pointed and horned, so that it differs from the cow in more than colour. */
export function Toro() {
  return (
    <svg class="beast" viewBox="0 0 40 40" aria-hidden="true">
      <path class="cream" d="M13 17Q0 16 3 2q3 8 12 8zM27 17Q40 16 37 2q-3 8-12 8z" />
      <path class="red" d="M10 13q10-7 20 0l-2 16H12z" />
      <rect class="rose" x="11.5" y="25" width="17" height="11" rx="5.5" />
      <path d="M13.5 17l4 2M26.5 17l-4 2M16 21v.5M24 21v.5M17 30v.5M23 30v.5" />
      <path class="ring" d="M17 34a3.2 3.2 0 106 0" />
    </svg>
  );
}

/** White, round and spotted. */
export function Vaca() {
  return (
    <svg class="beast" viewBox="0 0 40 40" aria-hidden="true">
      <path class="white" d="M11 12Q3 9 1.5 16 6 21 11 17zM29 12q8-3 9.5 4Q34 21 29 17z" />
      <rect class="white" x="9" y="6" width="22" height="26" rx="10" />
      <path class="dark" d="M21 6q9 0 10 10-5 0-6-4-5-1-4-6" />
      <ellipse class="rose" cx="20" cy="29" rx="12.5" ry="7.5" />
      <path d="M15.5 17v1.5M24.5 17v1.5M16 28v1M24 28v1" />
    </svg>
  );
}

/** The same as the tab's icon. */
export function Emblem() {
  return (
    <svg class="emblem" viewBox="0 0 32 32" aria-hidden="true">
      <rect class="gold" x="1" y="1" width="30" height="30" rx="8" />
      <path d="M16 14.5c0 4-5 3-5 7 0 4.5 8 5 9.5 .5M16 8v.1" />
    </svg>
  );
}

/** A string of papel picado. */
export function Bunting() {
  const flag = "M3 0h38v30l-4.75 5-4.75-5-4.75 5L22 30l-4.75 5-4.75-5-4.75 5L3 30z";
  const holes = "M22 7l6 8-6 8-6-8zM9 7l2 2-2 2-2-2zM35 7l2 2-2 2-2-2zM9 19l2 2-2 2-2-2zM35 19l2 2-2 2-2-2z";
  return (
    <svg
      class="bunting"
      viewBox={`0 0 ${FLAGS * FLAG_WIDTH} 36`}
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      {Array.from({ length: FLAGS }, (_, index) => (
        <path d={flag + holes} transform={`translate(${index * FLAG_WIDTH})`} />
      ))}
    </svg>
  );
}

export function Confetti() {
  const piece = (index: number) => ({
    left: `${(index * 37) % 100}%`,
    animationDelay: `${(index * 53) % 700}ms`,
    "--drift": `${((index * 29) % 30) - 15}vw`,
  });
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 40 }, (_, index) => (
        <i style={piece(index)} />
      ))}
    </div>
  );
}
