//! Putting a WebAssembly module's functions in the order of their names.
//!
//! The copies of a generic function then stand together, within the 32 KB that gzip looks back over. That makes the
//! download about a tenth smaller, and changes nothing else.

use std::collections::BTreeMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, Validator,
};

struct Order {
    /// The old place of each function that the module defines, in the new order.
    old_places: Vec<usize>,
    /// The new index of each function. The imported ones come first, and stay.
    indices: Vec<u32>,
}

/// The module in that order, and without its names or any other custom section.
pub fn sorted_by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut names, mut sizes) = (BTreeMap::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::CodeSectionEntry(body) => sizes.push(body.range().len()),
            Payload::CustomSection(section) => names.append(&mut function_names(&section)?),
            _ => {}
        }
    }
    let count = Validator::new().validate_all(wasm)?.as_ref().function_count();
    let imported = count as usize - sizes.len();
    let mut old_places: Vec<usize> = (0..sizes.len()).collect();
    old_places.sort_by_key(|place| (names.get(&(imported + place)), sizes[*place]));
    let mut indices: Vec<u32> = (0..count).collect();
    for (index, place) in (imported as u32..).zip(&old_places) {
        indices[imported + place] = index;
    }
    let mut module = Module::new();
    Order { old_places, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// By index, and without the hash that tells the copies of a generic function apart.
fn function_names<'m>(section: &CustomSectionReader<'m>) -> Result<BTreeMap<usize, &'m str>> {
    let (KnownCustom::Name(parts), mut names) = (section.as_known(), BTreeMap::new()) else {
        return Ok(BTreeMap::new());
    };
    for part in parts {
        let Name::Function(namings) = part? else { continue };
        for naming in namings {
            let naming = naming?;
            let name = naming.name.rsplit_once("::h").map_or(naming.name, |(name, _)| name);
            names.insert(naming.index as usize, name);
        }
    }
    Ok(names)
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.indices[function as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.old_places.iter().for_each(|place| _ = functions.function(types[*place]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut places = self.old_places.clone().into_iter();
        places.try_for_each(|place| self.parse_function_body(code, bodies[place].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
