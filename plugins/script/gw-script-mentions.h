#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

extern const GwMentionsTable gw_script_mentions;

G_END_DECLS
