/* A quick 64-bit digest, the same on every machine. It finds accidents, not forgeries. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define GW_DIGEST_START G_GUINT64_CONSTANT (0xcbf29ce484222325)

guint64 gw_digest_add (guint64 digest, guint64 word);
guint64 gw_digest_add_bytes (guint64 digest, gconstpointer bytes, gsize size);

G_END_DECLS
