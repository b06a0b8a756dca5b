/* Sends an event to the watched agent, or to all. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_EVENT_SENDER (gw_event_sender_get_type ())
G_DECLARE_FINAL_TYPE (GwEventSender, gw_event_sender, GW, EVENT_SENDER, GtkBox)

GtkWidget *gw_event_sender_new (GwWorkspace *workspace);

G_END_DECLS
