/* Keeps a workspace's documents up to date with what other programs write. It reloads those that
 * are unmodified, and holds the rest for the designer to decide.
 *
 * Signals:
 *   matters-changed ()            what gw_disk_follower_list() gives may have
 *   files-changed (GHashTable *)  other programs have changed these paths, which are its keys
 */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* The most pressing comes first. */
typedef enum
{
  GW_DISK_AGREES,
  GW_DISK_DIVERGES, /* both the file and the document have changed */
  GW_DISK_UNREADABLE,
  GW_DISK_DELETED,
  GW_N_DISK_STATES,
} GwDiskState;

#define GW_TYPE_DISK_FOLLOWER (gw_disk_follower_get_type ())
G_DECLARE_FINAL_TYPE (GwDiskFollower, gw_disk_follower, GW, DISK_FOLLOWER, GObject)

GwDiskFollower *gw_disk_follower_new (GwWorkspace *workspace);
/* Looks soon, for the file systems that tell of no changes. */
void gw_disk_follower_queue (GwDiskFollower *self);

/* The GwDocuments in that state, but for those dismissed. */
GPtrArray *gw_disk_follower_list (GwDiskFollower *self, GwDiskState state);
/* Why one is unreadable. */
const char *gw_disk_follower_get_cause (GwDiskFollower *self, GwDocument *document);

/* For one that diverges: takes the file's version, or keeps the document's. Undo gives the other.
 */
void gw_disk_follower_reload (GwDiskFollower *self, GwDocument *document);
/* For a deleted one too, which the next save then writes. */
void gw_disk_follower_keep (GwDiskFollower *self, GwDocument *document);
/* Until their files change again. */
void gw_disk_follower_dismiss (GwDiskFollower *self, GwDiskState state);
void gw_disk_follower_dismiss_one (GwDiskFollower *self, GwDocument *document);

G_END_DECLS
