//! What `/metrics` counts.

use std::sync::LazyLock;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    registry: Registry,
    pub inputs: Counter,
    pub messages_sent: Counter,
    pub send_failures: Counter,
    pub throttled: Counter,
    pub sync_failures: Counter,
    pub tables_awake: Gauge,
    pub rooms_waiting: Gauge,
    pub draw_seconds: Histogram,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("bastide");
        let all = &mut registry;
        let seconds = Histogram::new(exponential_buckets(0.002, 2.0, 10));
        Self {
            inputs: add(all, "inputs", "Inputs that tables have taken"),
            messages_sent: add(all, "messages_sent", "Messages and reactions sent"),
            send_failures: add(all, "send_failures", "Failed attempts to send"),
            throttled: add(all, "throttled", "Sends that met the homeserver's rate limit"),
            sync_failures: add(all, "sync_failures", "Failed attempts to hear the homeserver"),
            tables_awake: add(all, "tables_awake", "Tables in memory"),
            rooms_waiting: add(all, "rooms_waiting", "Rooms that are owed a message"),
            draw_seconds: {
                all.register("draw_seconds", "Time to draw and encode a picture", seconds.clone());
                seconds
            },
            registry,
        }
    }

    /// In the OpenMetrics text format.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
