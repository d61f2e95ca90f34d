//! SIGKILL under load.

use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn no_acknowledged_move_is_lost_or_applied_twice_over_25_kills() {
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(9);
    load::play_through(
        &mut [Server::start(&["--no-client-limits"])],
        load::Route::Direct,
        20,
        |servers, load| {
            for _ in 0..25 {
                load.progress(rng.random_range(1..150));
                servers[0].restart();
            }
        },
    );
}
