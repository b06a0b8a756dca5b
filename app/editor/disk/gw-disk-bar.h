/* Tells of a file that has changed on disk and could not just be reloaded, and asks what to do. It
 * hides while there is none, and never takes the keyboard from what is being typed. */

#pragma once

#include "editor/disk/gw-disk-follower.h"

G_BEGIN_DECLS

#define GW_TYPE_DISK_BAR (gw_disk_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwDiskBar, gw_disk_bar, GW, DISK_BAR, AdwBin)

GtkWidget *gw_disk_bar_new (GwDiskFollower *follower);

G_END_DECLS
