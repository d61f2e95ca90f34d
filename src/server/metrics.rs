//! What `/metrics` reports. No metric names a room or a person.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::{Metric, Registry};

use crate::protocol::ErrorCode;

pub struct Metrics {
    registry: Registry,
    pub connections: Gauge,
    pub live_rooms: Gauge,
    pub store_up: Gauge,
    pub storage_bytes: Gauge,
    pub rooms_created: Counter,
    pub changes: Counter,
    pub requests: Counter,
    pub turned_away: Counter,
    pub room_panics: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
            let metric = M::default();
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("adivina");
        let all = &mut registry;
        Self {
            connections: add(all, "connections", "Open WebSockets"),
            live_rooms: add(all, "live_rooms", "Rooms in memory"),
            store_up: add(all, "store_up", "Whether the latest write to the store succeeded"),
            storage_bytes: add(all, "storage_bytes", "What counts against --max-storage"),
            rooms_created: add(all, "rooms_created", "Rooms opened"),
            changes: add(all, "changes", "Changes stored in open rooms"),
            requests: add(all, "requests", "Requests on WebSockets"),
            turned_away: add(all, "turned_away", "Connections refused by a limit"),
            room_panics: add(all, "room_panics", "Rooms that failed and had to be reloaded"),
            refusals: add(all, "refusals", "Refused requests, by error code"),
            registry,
        }
    }

    pub fn count_refusal(&self, code: ErrorCode) {
        if let Ok(serde_json::Value::String(code)) = serde_json::to_value(code) {
            self.refusals.get_or_create(&[("code", code)]).inc();
        }
    }

    pub fn render(&self) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}

/// Adds one to a gauge for as long as it lives.
pub struct Counted(Gauge);

impl Counted {
    pub fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
