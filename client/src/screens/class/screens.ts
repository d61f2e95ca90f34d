// What `lazy.tsx` fetches, as one file of the bundle.

export { HostPanel } from "./host/panel";
export { HostTools } from "./host/tools";
export { Planner } from "./planner";
export { Projector } from "./projector/projector";
