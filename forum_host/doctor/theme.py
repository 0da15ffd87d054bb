"""The theme component, packed as Discourse's upload takes it."""

import io
import zipfile

from forum_host.bundled_files import bundled


def theme_zip() -> bytes:
    folder, packed = bundled("theme"), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and not path.name.startswith("."):
                archive.write(path, path.relative_to(folder))
    return packed.getvalue()
