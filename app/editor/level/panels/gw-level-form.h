/* What the level's inspector shows for its subject, as plain data, and the edits behind it. */

#pragma once

#include "editor/level/gw-level-session.h"
#include "kit/properties/gw-field-row.h"

G_BEGIN_DECLS

typedef enum
{
  GW_SUBJECT_MAP,
  GW_SUBJECT_LAYER,
  GW_SUBJECT_OBJECTS,
  GW_SUBJECT_TILES,
  GW_SUBJECT_PROBE,
} GwSubject;

typedef struct GwLevelForm GwLevelForm;
typedef struct GwFormRow GwFormRow;

/* Where a row's value is stored, for the form's element at `index`. NULL is the default. */
typedef struct
{
  const char *(*get) (GwLevelForm *form, const GwFormRow *row, guint index);
  void (*set) (GwLevelForm *form, const GwFormRow *row, guint index, const char *value);
} GwFormStore;

struct GwFormRow
{
  GwRowSpec spec;
  const char *name; /* of the attribute or property behind it */
  const GwFormStore *store;
  const char *property_type; /* Tiled's; NULL for a string */
  const char *class_use;     /* of a Class field */
  gboolean overridable;      /* the objects' types could hold its property */

  /* Filled in as it is added. */
  gboolean folded;     /* at first, the group that it starts */
  const char *heading; /* of that group, untranslated; or NULL */
  const char *value;
  gboolean mixed;
  gboolean inherited;
  gboolean overridden;
  GwNode *property; /* the one in force, or NULL */
};

struct GwLevelForm
{
  GwLevelSession *session;
  GwSubject subject;
  GwLevel *level;   /* NULL if the map cannot be shown */
  gboolean is_type; /* the level is a .tx, and the subject its object */
  const char *title;
  const char *note; /* shown above the first group; or NULL */
  GArray *rows;
  GPtrArray *hidden; /* the names of the properties that have rows, up to a NULL */

  GPtrArray *nodes;   /* the elements shown; NULL for a tile that has none */
  GPtrArray *objects; /* the GwObject of each, if they are objects */
  GArray *tiles;      /* the GwTile of each, if they are tiles */

  const char *next_heading;
  gboolean next_folded;
  GError *refusal;
  GPtrArray *memory; /* what the rest points into */
};

/* It shows the map if the session has no such subject. */
GwLevelForm *gw_level_form_new (GwLevelSession *session, GwSubject subject);
void gw_level_form_free (GwLevelForm *form);

/* A text that is the same for two forms only if the fields made for one would serve the other. */
char *gw_level_form_describe (const GwLevelForm *form);
/* An edit. An empty `value` goes back to the default. On failure, cancel the transaction. */
gboolean
gw_level_form_set (GwLevelForm *form, const GwFormRow *row, const char *value, GError **error);
/* As a GwOwnersFunc. */
GPtrArray *gw_level_form_list_owners (const GwLevelForm *form, gboolean create);

/* The rest is for the files that fill a form. */

/* It frees `memory` when it goes; returns `memory`. */
gpointer gw_level_form_keep (GwLevelForm *form, gpointer memory);
const char *gw_level_form_keep_number (GwLevelForm *form, double number);
void gw_level_form_begin_group (GwLevelForm *form, const char *heading, gboolean folded);
/* Adds a row, with the value that its store gives. The result holds until the next is added. */
GwFormRow *gw_level_form_add (GwLevelForm *form, const GwFormRow *row);
/* The same for rows with labels of ours, up to a zeroed one. `store` serves those with none. */
void gw_level_form_add_all (GwLevelForm *form, const GwFormRow *rows, const GwFormStore *store);
/* Adds a row for a property of the form's objects, of Tiled's `type`. */
void gw_level_form_add_object_property (GwLevelForm *form,
                                        GwRowSpec spec,
                                        const char *name,
                                        const char *type);
/* The same, and leaves it out of the list of other properties. */
void
gw_level_form_add_setting (GwLevelForm *form, GwRowSpec spec, const char *name, const char *type);
/* Their kind of mover, unless there is none to choose. */
void gw_level_form_add_mover (GwLevelForm *form, const char *hint);
/* A value as Tiled spells it in an attribute; NULL if it is `fallback`, which may be NULL too. */
const char *gw_level_form_spell (GwLevelForm *form,
                                 const GwFormRow *row,
                                 const char *value,
                                 const char *fallback);

void gw_level_form_fill_map (GwLevelForm *form);
void gw_level_form_fill_layer (GwLevelForm *form, const GwLayer *layer);
void gw_level_form_fill_tiles (GwLevelForm *form, const GwStamp *stamp);
/* For the selected one, if there is one. */
void gw_level_form_fill_probe (GwLevelForm *form);
/* Takes the GwObjects over. */
void gw_level_form_fill_objects (GwLevelForm *form, GPtrArray *objects);
/* Adds the type of those objects, if they have one or could. */
void gw_level_form_add_type (GwLevelForm *form);
/* Adds their behaviour, type, variables and body. Returns whether all are agents. */
gboolean gw_level_form_add_agent (GwLevelForm *form);
/* Adds the map's starting values of the project's shared variables. */
void gw_level_form_add_shared_variables (GwLevelForm *form);
/* The name of the row that shows the objects' type. */
#define GW_TYPE_ROW_NAME "template"
/* Adds the cost, ways and mover, and returns TRUE, if those objects are links. */
gboolean gw_level_form_add_link (GwLevelForm *form);
/* Adds the mode, waits and facings, if those objects are lines. */
void gw_level_form_add_route (GwLevelForm *form);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLevelForm, gw_level_form_free)

G_END_DECLS
