/* Tells a behaviour's format from the start of its XML, for files whose names do not. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* The format whose root element the file has, with a child that such a root holds; or NULL. */
const GwDescription *gw_context_sniff (const GwContext *context, const char *path);

G_END_DECLS
