/* The table of a plugin whose files are plain text. It tells where one names variables, events and
 * other behaviours, as the types of attributes do in XML, so that renaming can follow them. */

#pragma once

#include <gridwit/document.h>
#include <gridwit/expr.h>

G_BEGIN_DECLS

typedef enum
{
  GW_MENTION_DECLARATION, /* of one of the agent's variables */
  GW_MENTION_VARIABLE,    /* the agent's, if this file or the project declares the name */
  GW_MENTION_LOCAL,       /* a name that is never the agent's variable */
  GW_MENTION_EVENT,
  GW_MENTION_TIMER,
  GW_MENTION_NOISE,
  GW_MENTION_SPEECH,
  GW_MENTION_SPRITE,
  GW_MENTION_COLOUR,
  GW_MENTION_TILE,
  GW_MENTION_LAYER,
  GW_MENTION_KEY,
  GW_MENTION_TYPE, /* that it spawns */
  GW_MENTION_FILE, /* of a behaviour that this one runs */
  GW_MENTION_TEXT, /* not known to name anything */
} GwMentionKind;

/* `start` and `end` count bytes of the root's text, and leave out any quotes. */
typedef void (*GwMentionFunc) (GwMentionKind kind, guint start, guint end, gpointer user_data);

#define GW_MENTIONS_TABLE "mentions"
#define GW_MENTIONS_REVISION 1

typedef struct
{
  /* Calls `func` for each, in order, whatever errors the file has. It runs nothing. */
  void (*list) (GwDocument *document, const GwScope *scope, GwMentionFunc func, gpointer user_data);
  /* Whether such a file can call a variable so. */
  gboolean (*is_name) (const char *name);
} GwMentionsTable;

G_END_DECLS
