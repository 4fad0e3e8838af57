//! Routes through a maze beside plain A*, and a town of houses beside one a tenth its size.
//!
//! `cargo bench --bench ground -- town`, or `-- maze FILE.map`, where FILE.map and FILE.map.scen are
//! from N. Sturtevant's *Benchmarks for Grid-Based Pathfinding*. docs/figures.md has the figures.

mod maze;
#[path = "../../tests/support/street.rs"]
mod street;
mod town;

#[global_allocator]
static ALLOCATOR: stats_alloc::StatsAlloc<std::alloc::System> = stats_alloc::StatsAlloc::system();

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["maze", map] => maze::measure(map, 1, heap),
        ["maze", map, every] => maze::measure(map, every.parse()?, heap),
        [] | ["town"] => town::measure(),
        _ => {
            Err("expected `town`, or `maze FILE.map` and perhaps N, to time A* on every Nth query"
                .into())
        }
    }
}

/// The bytes that are in use.
fn heap() -> usize {
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}
