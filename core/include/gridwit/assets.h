/* Where a context's files come from, and taking them up again when they change. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

/* What a callback answers into. It is valid during the call. */
typedef struct GwAsset GwAsset;

/* Gives the file's bytes to gw_asset_append(), or returns false if there is no such file. `path`
 * starts at the top of the game's assets and has no "." or "..": "levels/cave.tmx". */
typedef bool (*GwReadFunc) (GwAsset *asset, const char *path, void *game);
/* Gives the path of every file to gw_asset_list(), in any order. */
typedef void (*GwListFunc) (GwAsset *asset, void *game);

/* From now on the context reads no file but through `read`; plugins still come from their folders.
 * `list` may be NULL if the project is an export, whose manifest lists it. Fails once a file has
 * been opened. `game` must last as long as the context. */
bool gw_context_set_reader (
    GwContext *context, GwReadFunc read, GwListFunc list, void *game, GwError **error);

/* Copies the bytes. A file may come whole or in pieces. */
void gw_asset_append (GwAsset *asset, const void *bytes, size_t size);
/* The file is there but cannot be read, whatever the callback then returns. */
void gw_asset_fail (GwAsset *asset, const char *cause);
void gw_asset_list (GwAsset *asset, const char *path);

typedef enum
{
  GW_RELOAD_UNCHANGED,
  GW_RELOAD_DONE,
  GW_RELOAD_REFUSED,
} GwReload;

/* Reads every open file again. If any differs, all of the context's agents, groups, maps and worlds
 * go on with the new files, and keep what state still fits. If those have an error, everything runs
 * on as it was. Call it between ticks.
 *
 * After GW_RELOAD_DONE, ask again for what a map has returned, and for a world's grids and agents.
 */
GwReload gw_context_reload (GwContext *context, GwError **error);

GW_END_DECLS
