//! The engine is compiled once for each type of sink, which is a quarter of a megabyte each time. The lab's sinks all share this copy.

use crate::{Battle, Command, CommandError, Fault, Outcome, Sink, Time};

#[doc(hidden)]
impl Battle {
    #[inline(never)]
    pub fn advance_dyn(&mut self, by: Time, mut sink: &mut dyn Sink) -> Result<(), Fault> {
        self.advance(by, &mut sink)
    }

    #[inline(never)]
    pub fn finish_dyn(&mut self, mut sink: &mut dyn Sink) -> Result<Outcome, Fault> {
        self.finish(&mut sink)
    }

    #[inline(never)]
    pub fn command_dyn(
        &mut self,
        command: Command,
        mut sink: &mut dyn Sink,
    ) -> Result<(), CommandError> {
        self.command(command, &mut sink)
    }
}
