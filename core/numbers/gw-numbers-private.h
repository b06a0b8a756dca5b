/* What the files that list a document's numbers share. */

#pragma once

#include "level/gw-level.h"
#include "numbers/gw-literals.h"

G_BEGIN_DECLS

typedef enum
{
  GW_STORE_LITERAL,
  GW_STORE_LISTS,
  GW_STORE_PROPERTY,
} GwStore;

/* One attribute's share of a list. */
typedef struct
{
  GwNode *node;
  const GwAttributeSpec *attribute;
  GArray *values; /* doubles, as they were when it was listed */
} GwListPart;

typedef struct
{
  GwNumber number;
  GwStore store;

  GwNode *element; /* whose attribute or text has the literal, or would */
  guint index;     /* among its literals */
  char *absent;    /* the text that stands in while that is not written */

  GArray *parts; /* GwListParts */

  const GwNode *inherited; /* the <property> that stands in for its own; or NULL */
  double fallback;
} GwStoredNumber;

/* The state of one listing. */
typedef struct
{
  GwDocument *document;
  const GwDescription *description; /* NULL for the core's own formats */
  const GwVariablesSpec *variables; /* or NULL */
  gboolean is_tiled;
  GHashTable *addresses; /* by GwNode */
  GwLevel *level;        /* NULL until an object is listed */
  GHashTable *objects;   /* its GwObjects, by GwNode */
  GPtrArray *numbers;
} GwNumberLister;

/* It takes `address` and `label`. */
GwStoredNumber *gw_number_lister_add (GwNumberLister *lister,
                                      GwStore store,
                                      GwNode *node,
                                      const char *name,
                                      char *address,
                                      char *label);
/* Adds the literals of an attribute of `element`, which belongs to `node`. `absent` may be NULL. */
void gw_number_lister_add_literals (GwNumberLister *lister,
                                    GwNode *node,
                                    GwNode *element,
                                    const char *name,
                                    const char *absent,
                                    const char *label);
void gw_number_lister_add_described (GwNumberLister *lister, GwNode *node);
void gw_number_lister_add_tiled (GwNumberLister *lister, GwNode *node);

/* Fills in `addresses`, for every element that may have numbers. */
void gw_number_lister_make_addresses (GwNumberLister *lister);
/* Of an attribute or, for a NULL `name`, the text. */
char *gw_number_lister_spell_address (const GwNumberLister *lister,
                                      const GwNode *element,
                                      const char *name);
gboolean gw_number_lister_is_variable (const GwNumberLister *lister, const GwNode *node);

/* Translated: "Sight of captain". */
char *gw_number_make_label (const char *what, const char *whose);
/* Appends the doubles of a list. FALSE if it holds anything else, or too many. */
gboolean gw_number_parse_list (const char *text, GArray *values);

G_END_DECLS
