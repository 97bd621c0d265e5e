//! Checks that the `tiled` crate leaves out: a layer may lack tiles after a bad merge, and groups may nest without limit.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use roxmltree::Node;
use sonmat_diagnostics::{Text, text};

pub(crate) const MOST_TILES: u64 = 1 << 22;
const DEEPEST: usize = 64;
const BYTES_PER_TILE: u64 = 4;

/// The error finishes a sentence about the file.
pub(crate) fn check(bytes: &[u8]) -> Result<(), Text> {
    let text = std::str::from_utf8(bytes).map_err(|_| text!("is not UTF-8"))?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options)
        .map_err(|error| text!("is not a `.tmx` file: {error}", error))?;
    for node in document.descendants() {
        if node.ancestors().nth(DEEPEST).is_some() {
            return Err(text!("is nested over {DEEPEST} deep", DEEPEST));
        }
        let is_finite = node.has_tag_name("data") && node.first_element_child().is_none();
        if let Some(layer) = node.parent().filter(|_| is_finite) {
            check_layer(layer, node)?;
        }
    }
    Ok(())
}

fn check_layer(layer: Node<'_, '_>, data: Node<'_, '_>) -> Result<(), Text> {
    let side =
        |name| layer.attribute(name).and_then(|text| text.parse::<u32>().ok()).map_or(0, u64::from);
    let (name, wanted) =
        (layer.attribute("name").unwrap_or_default(), side("width") * side("height"));
    match count_tiles(data) {
        Some(found) if found > MOST_TILES => {
            Err(text!("has over {MOST_TILES} tiles in the layer `{name}`", MOST_TILES, name))
        }
        Some(found) if found != wanted => Err(text!(
            "has {found} tiles in the layer `{name}`, which needs {wanted}",
            found,
            name,
            wanted
        )),
        _ => Ok(()),
    }
}

/// Nothing for data that cannot be decoded, which `tiled` reports itself.
fn count_tiles(data: Node<'_, '_>) -> Option<u64> {
    let text = data.text().unwrap_or_default();
    if data.attribute("encoding")? == "csv" {
        return Some(text.split(',').count() as u64);
    }
    let bytes = BASE64_STANDARD.decode(text.trim()).ok()?;
    let plain: Box<dyn Read> = match data.attribute("compression") {
        None => Box::new(&bytes[..]),
        Some("zlib") => Box::new(ZlibDecoder::new(&bytes[..])),
        Some("gzip") => Box::new(GzDecoder::new(&bytes[..])),
        Some(_) => return None,
    };
    let length = io::copy(&mut plain.take((MOST_TILES + 1) * BYTES_PER_TILE), &mut io::sink());
    Some(length.ok()? / BYTES_PER_TILE)
}
