/* What the level's inspector shows for its subject, as plain data, and the edits behind it. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

typedef struct
{
  GwAttributeSpec spec;      /* its `name` is that of the attribute or property behind it */
  gboolean translatable;     /* its label is ours, not the designer's */
  gboolean is_attribute;     /* rather than a property */
  const char *property_type; /* Tiled's; NULL for a string */
  gboolean keep_empty;       /* emptying it leaves the property, since nothing else declares it */
  const char *heading;       /* of the section that it starts, or NULL */

  const char *value; /* NULL for the default */
  GwNode *property;  /* the one in force, or NULL */
} GwFormRow;

typedef struct
{
  const char *title;
  const char *note; /* or NULL */
  GArray *rows;
  /* The subject is an object, or else some tiles. */
  GwNode *object;
  GArray *gids;
  GPtrArray *memory; /* what the rest points into */
} GwLevelForm;

/* For the session's object, or else its stamp's tiles; with neither it has no rows. */
GwLevelForm *gw_level_form_new (GwLevelSession *session);
void gw_level_form_free (GwLevelForm *form);

/* Whether the fields made for one would serve the other. */
gboolean gw_level_form_has_same_fields (const GwLevelForm *a, const GwLevelForm *b);
/* An edit. An empty `value` goes back to the default. */
void gw_level_form_set (const GwLevelForm *form,
                        const GwLevel *level,
                        const GwFormRow *row,
                        const char *value);

/* For the files that fill a form. It frees `memory` when it goes; returns `memory`. */
gpointer gw_level_form_keep (GwLevelForm *form, gpointer memory);
void gw_level_form_add_object (GwLevelForm *form, const GwLevel *level, const GwObject *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLevelForm, gw_level_form_free)

G_END_DECLS
