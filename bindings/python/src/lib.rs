//! `sonmat._native`, the Rust side of the Python package. Results cross as the command line's JSON.

mod arguments;
mod battle;
mod failure;
mod job;
mod loading;
mod pack;
mod shards;
mod sweep;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<battle::Battle>()?;
    module.add_class::<battle::SyncTest>()?;
    module.add_class::<job::Options>()?;
    module.add_class::<pack::Pack>()?;
    module.add_class::<shards::ShardedSweep>()?;
    module.add_class::<sweep::Sweep>()
}
