/* The walkability rules: a <walkability> list in the project file, for all its maps or for one. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_RULES_ELEMENT "walkability"
#define GW_RULE_ELEMENT "rule"
#define GW_RULES_MAX 1000
/* The property that gives an agent's kind of mover. */
#define GW_PROPERTY_MOVER "mover"

typedef enum
{
  GW_RULE_BLOCK,
  GW_RULE_FREE,
  GW_RULE_COST,
  GW_RULE_ENTER,
  GW_RULE_EXIT,
  GW_RULE_FENCE,
} GwRuleEffect;

typedef enum
{
  GW_RULE_ON_ANYTHING,
  GW_RULE_ON_PAINTED, /* the tiles of tile layers */
  GW_RULE_ON_TILES,   /* those, and tile objects */
  GW_RULE_ON_OBJECTS,
} GwRuleSubject;

/* Whose properties a rule reads. */
typedef enum
{
  GW_RULE_OWNER_ANY,
  GW_RULE_OWNER_SELF,
  GW_RULE_OWNER_LAYER,
} GwRuleOwner;

typedef enum
{
  GW_RULE_AFFECTS_BOTH,
  GW_RULE_AFFECTS_MOVEMENT,
  GW_RULE_AFFECTS_SIGHT,
} GwRuleScope;

typedef struct
{
  guint first;
  guint last;
} GwIdRange;

/* A condition that the rule does not have is NULL. Any name of a list will do. */
typedef struct
{
  GwNode *node;
  guint number; /* in its list, from 1 */
  char *fault;  /* why it is left out, or NULL */

  GwRuleSubject subject;
  GStrv layers;
  GStrv classes;
  GStrv tilesets;
  GArray *ids;     /* GwIdRanges */
  gboolean shapes; /* it acts where a tile's collision shapes lie */
  GStrv properties;
  const char *value;
  GwRuleOwner owner;
  GStrv unless;

  GwRuleEffect effect;
  GStrv from;    /* the property that holds the cost or the sides */
  double amount; /* the cost or the GwSides where there is no such property; else -1 */
  GwRuleScope scope;
  GStrv movers;
} GwRule;

typedef enum
{
  GW_RULES_DEFAULT,
  GW_RULES_PROJECT,
  GW_RULES_MAP,
} GwRulesSource;

/* As they stood when read. A later rule overrides an earlier one. */
typedef struct
{
  GwRulesSource source;
  GPtrArray *list;
  GwDocument *defaults; /* holds the nodes of the default rules */
} GwRules;

/* The map's own, or else the project's, or else the defaults. `map` and `problems` may be NULL. */
GwRules *gw_rules_read (GwContext *context, const GwDocument *map, GwProblems *problems);
void gw_rules_free (GwRules *rules);
/* Adds the problems of every list in a project file. */
void gw_rules_check_project (GwDocument *project, GwProblems *problems);
/* The <walkability> of just that map, or of the project for NULL; NULL if there is none. */
GwNode *gw_rules_find_list (GwContext *context, const GwDocument *map);
/* The kinds of mover that they name, each once. The array does not own them. */
GPtrArray *gw_rules_list_movers (const GwRules *rules);

/* Whether it may match anything on that layer. */
gboolean gw_rule_matches_layer (const GwRule *rule, const GwLayer *layer);
/* One sentence. */
char *gw_rule_describe (const GwRule *rule);

/* Whether a list holds the name, in any letter case. */
gboolean gw_names_hold (GStrv names, const char *name);
gboolean gw_parse_cost (const char *text, double *cost);

/* An edit: that <walkability>, made as a copy of the rules in force if there is none. A project
 * without a file gains one. */
GwNode *gw_rules_ensure_list (GwContext *context, const GwDocument *map, GError **error);
/* An edit. A NULL or empty value removes the attribute; a new effect drops what it cannot use. */
void gw_rule_set (GwNode *rule, const char *attribute, const char *value);

/* An edit: appends a rule that blocks those tiles, or one for each tileset if they are of several.
 */
void gw_rules_add_for_tiles (GwNode *list, const GwLevel *level, const guint32 *gids, gsize n_gids);

/* A ready-made way of marking walls. */
typedef struct
{
  const char *id;
  const char *label; /* N_() */
  const char *rules;
  gboolean goes_first; /* so that walls still win over what it frees */
  gboolean replaces_collision_shapes;
} GwRuleStart;

/* Up to a zeroed one. */
const GwRuleStart *gw_rule_list_starts (void);
/* An edit. Returns the index of the first rule added. */
guint gw_rules_add_start (GwNode *list, const GwRuleStart *start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRules, gw_rules_free)

G_END_DECLS
