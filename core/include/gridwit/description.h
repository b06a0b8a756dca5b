/* A plugin describes its file format as plain data. From that the editor builds the diagram, the
 * palette and the inspector, and the core finds references and makes the basic checks.
 * Lists end with a zeroed entry. Labels and hints are marked N_() and translated in `domain`. */

#pragma once

#include <gridwit/document.h>
#include <gridwit/function.h>

G_BEGIN_DECLS

typedef enum
{
  GW_ATTRIBUTE_TEXT,
  GW_ATTRIBUTE_ID,     /* unique in the file, with no spaces; node references follow a rename */
  GW_ATTRIBUTE_NUMBER, /* within `minimum` and `maximum`, unless they are equal */
  GW_ATTRIBUTE_BOOLEAN,
  GW_ATTRIBUTE_CHOICE,
  GW_ATTRIBUTE_CONDITION,
  GW_ATTRIBUTE_EXPRESSION,
  GW_ATTRIBUTE_EFFECTS,
  GW_ATTRIBUTE_ACTION, /* a call such as chase(player) or run('file') */
  GW_ATTRIBUTE_NODES,  /* ids, parted by spaces */
  GW_ATTRIBUTE_EVENT,
  GW_ATTRIBUTE_VARIABLE,
  GW_ATTRIBUTE_FILE,
  /* The id of a node that this one stands for, and opens. Another file may hold it, so it is for
   * the plugin to say that it is missing. */
  GW_ATTRIBUTE_LINK,
  /* An {expression}. Without the braces it is plain text, unless `value_type` is another type. */
  GW_ATTRIBUTE_ARGUMENT,
  /* Parted by white space, each within the range. The plugin checks them. See numbers.h. */
  GW_ATTRIBUTE_NUMBERS,
} GwAttributeType;

/* What an attribute means to the diagram. */
typedef enum
{
  GW_USE_NONE,
  GW_USE_TITLE,   /* a node's heading, renamed in place: the first that has a value */
  GW_USE_DETAIL,  /* a line under a node's heading, or a part of an edge's label */
  GW_USE_TARGETS, /* where an edge leads */
  GW_USE_INITIAL, /* the child that a node starts in; its first child node when absent */
  GW_USE_BRANCH,  /* in a tree, the label on the line from the parent */
} GwAttributeUse;

typedef struct
{
  const char *value;
  const char *label;
  const char *symbol; /* stands in for its node's own while it is chosen */
  gpointer reserved[1];
} GwChoice;

typedef struct
{
  const char *label;
  const char *hint; /* an example, or what it is for */
  GwAttributeType type;
  gboolean required;
  /* Where it is stored: the attribute `name`, or the text if that is NULL, of the element itself or
   * of the descendant at `path` ("onentry/script"), which is made and removed as needed. */
  const char *name;
  const char *path;
  const char *default_value;
  double minimum;
  double maximum;
  const GwChoice *choices;
  GwAttributeUse use;
  gboolean rare;      /* the inspector shows it only while it has a value, or on request */
  const char *prefix; /* round its value in the diagram; translatable */
  const char *suffix;
  const char *first_value; /* written in a new element */
  gboolean keeps_empty;    /* clearing it stores "" */
  GwType value_type;       /* of an argument; GW_TYPE_NONE if that is not known */
  GwTakes takes;
  gpointer reserved[4];
} GwAttributeSpec;

typedef enum
{
  GW_ROLE_ROOT,
  GW_ROLE_NODE,
  GW_ROLE_EDGE, /* a child of the node that it leaves */
  GW_ROLE_ROW,  /* listed in the inspector of its nearest node or edge */
} GwRole;

typedef enum
{
  GW_SHAPE_ROUNDED,
  GW_SHAPE_BOX,
  GW_SHAPE_POINTED, /* a question */
  GW_SHAPE_PILL,
  GW_SHAPE_DOUBLE, /* an end */
  GW_SHAPE_DASHED,
  GW_SHAPE_DOT, /* a start, which has no text */
} GwShape;

typedef struct
{
  const char *element;
  const char *label;
  const char *hint;
  GwRole role;
  GwShape shape;
  const char *symbol; /* a character or two, shown in a ring before a node's heading */
  const GwAttributeSpec *attributes;
  /* The elements or families of the nodes, edges and rows that it may hold, the commonest first. */
  const char *const *children;
  /* In a tree: the branch labels to give new children, in order. */
  const char *const *branches;
  guint max_child_nodes; /* 0 for no limit */
  const char *family;    /* if set, parents list this in place of its element */
  /* The title that it goes under in the palette. Formats with many kinds give each a group. */
  const char *group;
  gpointer reserved[4];
} GwKindSpec;

/* For a format whose kinds depend on the document, or on its project. The core keeps what `survey`
 * returns until any document changes. Kinds must last: see gw_context_keep_kind(). */
typedef struct
{
  gpointer (*survey) (GwDocument *document);
  void (*free_survey) (gpointer survey);
  /* The kind of any element but the root and notes, or NULL. */
  const GwKindSpec *(*find) (gpointer survey, const GwNode *node);
  /* Adds the kinds that a designer may add, in the palette's order. */
  void (*list) (gpointer survey, GPtrArray *kinds);
} GwKindSource;

typedef enum
{
  GW_LAYOUT_NESTED, /* boxes in boxes, joined by edges, placed by gw:x and gw:y within the parent */
  GW_LAYOUT_TREE,   /* children below their parent, arranged automatically */
} GwLayout;

/* Where a format declares variables: `element`s in a `container` under the root. The value is a
 * constant expression. Without a type it decides the type; choices are parted by spaces. */
typedef struct
{
  const char *container;
  const char *element;
  const char *name;
  const char *value;
  const char *type;
  const char *choices;
  const char *shared; /* optional, for the project: whether a world has one copy for all */
  gpointer reserved[2];
} GwVariablesSpec;

/* Initialises a GwVariablesSpec for <variables><variable name value type choices/></variables>. */
#define GW_USUAL_VARIABLES                                                                         \
  {                                                                                                \
    .container = "variables", .element = "variable", .name = "name", .value = "value",             \
    .type = "type", .choices = "choices"                                                           \
  }

/* An event that the format's behaviours make by themselves. It cannot be renamed. */
typedef struct
{
  const char *name;
  const char *hint;
  gboolean of_node; /* it is followed by a dot and a node's id */
} GwEventSpec;

/* How a `caller` element sets variables of the behaviour that it runs. Each child `element` sets
 * the one in its attribute `name`. The caller's attribute `list`, which may be NULL, holds names of
 * its own variables, parted by spaces, each of which sets its namesake. */
typedef struct
{
  const char *caller;
  const char *element;
  const char *name;
  const char *list;
} GwPassingSpec;

/* What renaming and completion need to know beyond the attributes' types; any part may be NULL. In
 * every format, a text passed for a parameter named "event" is an event. */
typedef struct
{
  const GwEventSpec *events;
  const char *node_sense; /* a sense of the format's own, whose one argument is a node's id */
  const char *node_sense_hint;
  /* The root's attribute that chooses a language for conditions, expressions and effects, and the
   * values that mean Gridwit's, as its absence does. Other languages are never rewritten. */
  const char *language;
  const char *const *own_languages;
  const GwPassingSpec *passing;
  gpointer reserved[2];
} GwNamesSpec;

#define GW_DESCRIPTION_TABLE "description"
#define GW_DESCRIPTION_REVISION 1

typedef struct
{
  const char *label;  /* of one such file, in title case */
  const char *hint;   /* what to do first in an empty one */
  const char *domain; /* gettext's */
  const char *suffix; /* of its file names, from the first dot */
  const char *blank;  /* the text of a new file */
  guint version; /* the newest `version` of the root that it reads; 0 if the format is not ours */
  GwLayout layout;
  const GwKindSpec *kinds; /* the root first */
  const GwVariablesSpec *variables;
  /* Files with the suffix are UTF-8 text, not XML. The one kind is a root, GW_TEXT_ROOT. */
  gboolean plain_text;
  const GwNamesSpec *names;
  const GwKindSource *source; /* with this, `kinds` need hold only the root */
  gpointer reserved[4];
} GwDescription;

#define GW_NOTE_ELEMENT "gw:note"

/* Whether the element, or one that holds it, is switched off with gw:off="true". A compiler treats
 * it as absent, and so too the edges that lead into it. */
gboolean gw_node_is_off (const GwNode *node);

/* The description of the plugin that owns the document, by its root element or, for plain text, by
 * its suffix; NULL if none does. */
const GwDescription *gw_document_get_description (const GwDocument *document);
/* NULL for an element that the description does not list. Every format has notes, of the role
 * GW_ROLE_NODE, which may stand in the root or in any node and which compilers pass over. */
const GwKindSpec *gw_description_find_kind (const GwDescription *description, const GwNode *node);
/* A copy that lasts as long as the context, and is the same for equal kinds. It shares `children`,
 * `branches` and the attributes' `choices` with `kind`, so those must be static. */
const GwKindSpec *gw_context_keep_kind (GwContext *context, const GwKindSpec *kind);

/* The value that `node` stores for the attribute, or NULL. */
const char *gw_attribute_get (const GwAttributeSpec *attribute, const GwNode *node);

G_END_DECLS
