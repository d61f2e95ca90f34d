// Line icons.

const ICONS = {
  again: "M4 11V9q0-3 3-3h13M17 3l3 3-3 3M20 13v2q0 3-3 3H4M7 21l-3-3 3-3",
  back: "M15 5l-7 7 7 7",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
  chart: "M5 20v-7M12 20V4M19 20V9",
  chat: "M6 4h12q3 0 3 3v7q0 3-3 3h-7l-5 4v-4q-3 0-3-3V7q0-3 3-3",
  check: "M5 13l5 5 9-11",
  clock: "M12 21a8 8 0 100-16 8 8 0 000 16M12 9v4l3 2M10 2h4",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dice: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M15.5 15.5h.1M12 12h.1",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12M12 15a3 3 0 100-6 3 3 0 000 6",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  flame: "M12 2q1 5 5 9a6.5 6.5 0 11-10.5 1Q8 13 9 13 8 6 12 2",
  friends: "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2 20q0-6 7-6t7 6M16 4.5q4 3 0 6.5M19 14.5q3 1.5 3 5.5",
  gallows: "M4 21h10M8 21V3h10v5M8 8l5-5M18 13a2.5 2.5 0 100-5 2.5 2.5 0 000 5",
  globe: "M12 21a9 9 0 100-18 9 9 0 000 18M3 12h18M12 3q-7 9 0 18 7-9 0-18",
  help: "M12 21a9 9 0 100-18 9 9 0 000 18M9.5 9.5a2.5 2.5 0 114 2Q12 12.3 12 13.5M12 17h.1",
  hide: "M2 10q10 10 20 0M5 13l-2 3M12 15v4M19 13l2 3",
  history: "M4 12a8 8 0 102.5-5.8L4 9M4 4v5h5M12 8v4l3 2",
  leave: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  moon: "M20 14A8.5 8.5 0 1110 3.5 7 7 0 0020 14",
  next: "M9 5l7 7-7 7",
  offline: "M3 9q9-8 18 0M7 13q5-4 10 0M12 18h.1M4 3l16 18",
  phone: "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2M11 18h2",
  plus: "M12 5v14M5 12h14",
  robot: "M6 8h12q2 0 2 2v8q0 2-2 2H6q-2 0-2-2v-8q0-2 2-2M12 8V4M9 12v2M15 12v2M10 17h4",
  screen: "M3 4h18v12H3zM8 21l4-5 4 5",
  search: "M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13M15.5 15.5L21 21",
  send: "M4 12L3 4l18 8-18 8zh8",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shield: "M12 3l8 3v6q0 6-8 9-8-3-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  star: "M12 2l3 6.5 7 1-5 5 1.2 7-6.2-3.4-6.2 3.4 1.2-7-5-5 7-1z",
  sun: "M12 16a4 4 0 100-8 4 4 0 000 8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  table: "M3 5h18v14H3zM3 10h18M9 5v14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  tree: "M12 21v-9M9 21h6M7 16a4 4 0 01-1-7.5 6 6 0 0112 0 4 4 0 01-1 7.5z",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  upload: "M12 15V3M7 8l5-5 5 5M4 20h16",
  warning: "M12 3l10 18H2zM12 10v4.5M12 17.8h.1",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
