//! SIGKILL under load.

use rand::{RngExt, SeedableRng};

use super::*;

/// `KILLS=1000` makes a longer run of it.
#[test]
fn no_acknowledged_move_is_lost_or_applied_twice_over_many_kills() {
    let kills = std::env::var("KILLS").map_or(25, |kills| kills.parse().unwrap());
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(9);
    load::play_through(
        &mut [Server::start(&["--no-client-limits"])],
        load::Route::Direct,
        20,
        |servers, load| {
            for _ in 0..kills {
                load.progress(rng.random_range(1..150));
                servers[0].restart();
            }
        },
    );
}
