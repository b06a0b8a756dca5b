/* Makes random input for the editor: clicks, drags, keys and text, aimed at what it shows. */

#pragma once

#include "gw-gui.h"

G_BEGIN_DECLS

typedef struct GwMonkey GwMonkey;

/* `words` are what it likes to type, and `files` what it may give a file chooser. */
GwMonkey *gw_monkey_new (GwGui *gui, guint32 seed, GPtrArray *words, GPtrArray *files);
void gw_monkey_free (GwMonkey *self);

/* Adds the keys of the pages that are open to those that it presses. */
void gw_monkey_learn_keys (GwMonkey *self);
/* One event. */
void gw_monkey_act (GwMonkey *self);
/* Leaves any dialogs and menus. */
void gw_monkey_escape (GwMonkey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwMonkey, gw_monkey_free)

G_END_DECLS
