"""Exports a folder's DataTables as CSV, and its montages, sequences and composites as .t3d.

Written from the Python API reference for Unreal 5.4 and later. It has not yet been run in the editor.

In the Output Log, with the Python Editor Script Plugin on:

    py "export_from_unreal.py" /Game/Combat C:/Balance/export
"""

import sys
from pathlib import Path

import unreal


def export_table(table: unreal.DataTable, file: str) -> bool:
    return bool(unreal.DataTableFunctionLibrary.export_data_table_to_csv_file(table, file))


def export_text(asset: unreal.Object, file: str) -> bool:
    task = unreal.AssetExportTask()
    task.object = asset
    task.filename = file
    task.exporter = unreal.ObjectExporterT3D()
    task.automated = True
    task.prompt = False
    task.replace_identical = True
    return bool(unreal.Exporter.run_asset_export_task(task))


EXPORTERS = {
    "DataTable": (".csv", export_table),
    "CompositeDataTable": (".csv", export_table),
    "AnimMontage": (".t3d", export_text),
    # A montage's hit may be a notify on one of its sequences.
    "AnimSequence": (".t3d", export_text),
    "AnimComposite": (".t3d", export_text),
}


def export_folder(folder: str, destination: Path) -> None:
    registry = unreal.AssetRegistryHelpers.get_asset_registry()
    exported = 0
    for asset in registry.get_assets_by_path(folder.rstrip("/"), recursive=True) or []:
        kind = str(asset.asset_class_path.asset_name)
        if kind == "CurveTable":
            unreal.log_warning(f"Export {asset.package_name} by hand: right-click it, then Export as CSV")
        if kind not in EXPORTERS:
            continue
        extension, export = EXPORTERS[kind]
        file = destination / f"{str(asset.package_name).lstrip('/')}{extension}"
        file.parent.mkdir(parents=True, exist_ok=True)
        if export(asset.get_asset(), str(file)):
            exported += 1
        else:
            unreal.log_error(f"{asset.package_name} could not be written to {file}")
    unreal.log(f"Exported {exported} assets to {destination}")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        export_folder(sys.argv[1], Path(sys.argv[2]).resolve())
    else:
        unreal.log_error("Give a content folder and a destination, such as: /Game/Combat C:/Balance/export")
