// What `lazy.tsx` fetches, as one file of the bundle.

export { HostLeaving } from "./host/leaving";
export { HostPanel } from "./host/panel";
export { HostTools } from "./host/tools";
export { Planner } from "./planner";
export { Projector } from "./projector/projector";
