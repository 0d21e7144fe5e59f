"""The file type of saved games, which every installer registers.

The files in linux/ repeat these names, and `dev.py verify package` checks that they agree.
"""

EXTENSIONS = ("magicknight", "knightgame")  # Of a square's game, and a knight's.
MIME_TYPE = "application/x-magicknight-game"
DESCRIPTION = "Magic Knight game"

_MACOS_TYPE = "app.magicknight.game"
MACOS_INFO = {
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": DESCRIPTION,
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_MACOS_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _MACOS_TYPE,
            "UTTypeDescription": DESCRIPTION,
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {
                "public.filename-extension": list(EXTENSIONS),
                "public.mime-type": [MIME_TYPE],
            },
        }
    ],
}
