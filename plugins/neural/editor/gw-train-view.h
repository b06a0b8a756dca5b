/* The part of a network's page that trains it on a table. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_TRAIN_VIEW (gw_train_view_get_type ())
G_DECLARE_FINAL_TYPE (GwTrainView, gw_train_view, GW, TRAIN_VIEW, GtkBox)

GtkWidget *gw_train_view_new (GwWorkspace *workspace, GwDocument *network);

G_END_DECLS
