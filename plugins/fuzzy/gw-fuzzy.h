/* A fuzzy system as read from a document, and its evaluation. It needs no agent, so the editor's
 * module and the exporter use it too. A system never changes, and any thread may evaluate it. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_FUZZY_MAX_NUMBERS 4
#define GW_FUZZY_MAX_RESOLUTION 100000
#define GW_FUZZY_DEFAULT_RESOLUTION 200

/* Each enumeration here counts along its list of choices, whose values are what files say. */

typedef enum
{
  GW_FUZZY_TRIANGLE,           /* left peak right */
  GW_FUZZY_TRAPEZOID,          /* left top-left top-right right */
  GW_FUZZY_RAMP,               /* start end; it falls if start > end */
  GW_FUZZY_RECTANGLE,          /* start end */
  GW_FUZZY_GAUSSIAN,           /* centre deviation */
  GW_FUZZY_GAUSSIAN_PRODUCT,   /* left left-deviation right right-deviation */
  GW_FUZZY_BELL,               /* centre width slope */
  GW_FUZZY_COSINE,             /* centre width */
  GW_FUZZY_SPIKE,              /* centre width */
  GW_FUZZY_S_SHAPE,            /* start end */
  GW_FUZZY_Z_SHAPE,            /* start end */
  GW_FUZZY_PI_SHAPE,           /* left top-left top-right right */
  GW_FUZZY_SIGMOID,            /* centre slope */
  GW_FUZZY_SIGMOID_DIFFERENCE, /* left rising falling right */
  GW_FUZZY_SIGMOID_PRODUCT,    /* left rising falling right */
  GW_FUZZY_CONCAVE,            /* inflection end */
  GW_FUZZY_BINARY,             /* start towards */
  GW_FUZZY_DISCRETE,           /* <point x y>, with x rising */
  /* These three give an output's value, not a degree. */
  GW_FUZZY_CONSTANT, /* value */
  GW_FUZZY_LINEAR,   /* constant, and <factor input by> */
  GW_FUZZY_FUNCTION, /* formula, over the inputs and earlier outputs; in a set, also x */
  GW_FUZZY_N_SHAPES,
} GwFuzzyShape;

typedef enum
{
  GW_FUZZY_AND_MINIMUM,
  GW_FUZZY_AND_ALGEBRAIC_PRODUCT,
  GW_FUZZY_AND_BOUNDED_DIFFERENCE,
  GW_FUZZY_AND_DRASTIC_PRODUCT,
  GW_FUZZY_AND_EINSTEIN_PRODUCT,
  GW_FUZZY_AND_HAMACHER_PRODUCT,
  GW_FUZZY_AND_NILPOTENT_MINIMUM,
} GwFuzzyAnd;

typedef enum
{
  GW_FUZZY_OR_MAXIMUM,
  GW_FUZZY_OR_ALGEBRAIC_SUM,
  GW_FUZZY_OR_BOUNDED_SUM,
  GW_FUZZY_OR_DRASTIC_SUM,
  GW_FUZZY_OR_EINSTEIN_SUM,
  GW_FUZZY_OR_HAMACHER_SUM,
  GW_FUZZY_OR_NILPOTENT_MAXIMUM,
  GW_FUZZY_OR_NORMALIZED_SUM,
  GW_FUZZY_OR_UNBOUNDED_SUM,
} GwFuzzyOr;

typedef enum
{
  GW_FUZZY_CENTROID,
  GW_FUZZY_BISECTOR,
  GW_FUZZY_MEAN_OF_MAXIMUM,
  GW_FUZZY_SMALLEST_OF_MAXIMUM,
  GW_FUZZY_LARGEST_OF_MAXIMUM,
  /* Takagi-Sugeno for terms that are values, Tsukamoto for those that only rise or fall. */
  GW_FUZZY_WEIGHTED_AVERAGE,
  GW_FUZZY_WEIGHTED_SUM,
} GwFuzzyDefuzzifier;

/* Values are the names above in lower case with hyphens: "algebraic-product". */
extern const GwChoice gw_fuzzy_and_choices[];
extern const GwChoice gw_fuzzy_or_choices[];
extern const GwChoice gw_fuzzy_defuzzifier_choices[];
extern const GwDescription gw_fuzzy_description;

/* Its element ("s-shape") and label. Its attributes are "name", the numbers above, and the rest. */
const GwKindSpec *gw_fuzzy_shape_get_kind (GwFuzzyShape shape);
guint gw_fuzzy_shape_count_numbers (GwFuzzyShape shape);
const GwAttributeSpec *gw_fuzzy_shape_get_number (GwFuzzyShape shape, guint index);

typedef struct
{
  GwNode *node;
  const char *name;
  guint index; /* among all the system's terms */
  GwFuzzyShape shape;
  double numbers[GW_FUZZY_MAX_NUMBERS];
  double height;
  GwPoint *points; /* of a discrete term */
  guint n_points;
  double *factors; /* of a linear term: one for each input */
  GwExpr *formula;
} GwFuzzyTerm;

typedef struct
{
  GwNode *node;
  const char *name;
  guint index; /* among all the system's variables */
  double minimum;
  double maximum;
  gboolean clamps;
  GwFuzzyTerm *terms;
  guint n_terms;

  gboolean is_output; /* only those have the rest */
  gboolean gives_term;
  GwFuzzyOr aggregation;
  GwFuzzyDefuzzifier defuzzifier;
  guint resolution;
  double fallback; /* its default, or NAN */
  gboolean holds;  /* it keeps its previous value while no rule fires */
} GwFuzzyVariable;

typedef enum
{
  GW_FUZZY_NOT,
  GW_FUZZY_VERY,
  GW_FUZZY_EXTREMELY,
  GW_FUZZY_SOMEWHAT,
  GW_FUZZY_SELDOM,
  GW_FUZZY_ANY, /* it stands in place of a term */
} GwFuzzyHedge;

#define GW_FUZZY_MAX_HEDGES 8
#define GW_FUZZY_MAX_DEPTH 32

/* The words, up to a NULL. */
extern const char *const gw_fuzzy_hedges[];

typedef enum
{
  GW_FUZZY_CLAUSE_IS, /* "health is very low" */
  GW_FUZZY_CLAUSE_AND,
  GW_FUZZY_CLAUSE_OR,
} GwFuzzyClauseKind;

typedef struct
{
  GwFuzzyClauseKind kind;
  const GwFuzzyVariable *variable;
  const GwFuzzyTerm *term;            /* NULL for "any" */
  guint8 hedges[GW_FUZZY_MAX_HEDGES]; /* as written; the last applies first */
  guint n_hedges;
  /* Bytes of the rule's text. The variable's name starts the clause, and the term's ends it. */
  guint start;
  guint term_start;
  guint end;
} GwFuzzyClause;

typedef struct
{
  GwNode *node;
  guint index; /* among all the system's rules */
  char *text;
  GwFuzzyClause *conditions; /* in postfix order */
  guint n_conditions;
  GwFuzzyClause *conclusions;
  guint n_conclusions;
  double weight;
} GwFuzzyRule;

typedef struct
{
  GwNode *node;
  GwFuzzyAnd conjunction;
  GwFuzzyOr disjunction;
  GwFuzzyAnd implication;
  GwFuzzyRule *rules;
  guint n_rules;
} GwFuzzyBlock;

typedef struct GwFuzzyPlan GwFuzzyPlan;

typedef struct
{
  GwFuzzyVariable *variables; /* the inputs, then the outputs */
  guint n_variables;
  guint n_inputs;
  GwFuzzyVariable *outputs;
  guint n_outputs;
  GwFuzzyBlock *blocks;
  guint n_blocks;
  GwFuzzyRule *rules; /* of all blocks */
  guint n_rules;
  guint n_terms;
  GwFuzzyPlan *plan; /* private */
} GwFuzzySystem;

/* Never NULL: what is switched off is left out, and so is a rule that is wrong. `problems` may be
 * NULL. Names live as long as the document's context. */
GwFuzzySystem *gw_fuzzy_system_read (const GwNode *root, GwProblems *problems);
void gw_fuzzy_system_free (GwFuzzySystem *system);
/* These give NULL if there is none. */
const GwFuzzyVariable *gw_fuzzy_system_find (const GwFuzzySystem *system, const char *name);
const GwFuzzyTerm *gw_fuzzy_variable_find (const GwFuzzyVariable *variable, const char *name);

/* The degree of `x` in a term that is neither linear nor a function. It reads only the shape, the
 * numbers, the points and the height, so a changed copy of a term may be drawn. */
double gw_fuzzy_term_get_degree (const GwFuzzyTerm *term, double x);

/* Rules */

typedef struct
{
  guint start; /* bytes of the text */
  guint end;
} GwFuzzySpan;

/* Fills `rule`, which starts as zero. On failure `fault`, which may be NULL, has the wrong word,
 * and the error's message is the cause alone. */
gboolean gw_fuzzy_rule_parse (GwFuzzyRule *rule,
                              const GwFuzzySystem *system,
                              const char *text,
                              GwFuzzySpan *fault,
                              GError **error);
void gw_fuzzy_rule_clear (GwFuzzyRule *rule);
/* The words that may stand at byte `cursor` and start as what is typed there; `word` is what they
 * would replace. Free with g_strfreev(). */
char **gw_fuzzy_rule_complete (const GwFuzzySystem *system,
                               const char *text,
                               guint cursor,
                               GwFuzzySpan *word);
/* Whether a variable or a term can be called so: one word, and not one of the rules' own. */
gboolean gw_fuzzy_is_name (const char *text);
/* An edit: renames an input, an output or a term, and wherever rules, even wrong ones, factors and
 * formulas name it. It leaves `from`, `to` and the agent's variables alone. */
void gw_fuzzy_rename (GwNode *node, const char *name);

/* Evaluation */

typedef struct GwFuzzyScratch GwFuzzyScratch;

typedef struct
{
  const GwFuzzySystem *system;
  /* By variable. Set the inputs; evaluating clamps those that ask for it, and sets the outputs,
   * to NAN where undefined. An output that holds reads its former value here. */
  double *values;
  gboolean *fired;   /* by variable: whether any rule gave the output something */
  double *degrees;   /* by term: an input's membership, or how strongly an output's is concluded */
  double *strengths; /* by rule, with its weight */
  GwFuzzyScratch *scratch; /* private */
} GwFuzzyResult;

/* All values start as NAN. Free it before the system. */
GwFuzzyResult *gw_fuzzy_result_new (const GwFuzzySystem *system);
void gw_fuzzy_result_free (GwFuzzyResult *result);
void gw_fuzzy_evaluate (GwFuzzyResult *result);

/* These tell more of the last evaluation. */

/* The height at `x` of an output's clipped and joined sets: of one term, or of all for NULL. */
double gw_fuzzy_result_get_set (const GwFuzzyResult *result,
                                const GwFuzzyVariable *output,
                                const GwFuzzyTerm *term,
                                double x);
/* As gw_fuzzy_term_get_degree(), for any shape; a constant, linear or function term's value. */
double gw_fuzzy_result_get_term (const GwFuzzyResult *result, const GwFuzzyTerm *term, double x);
/* The degree of a condition of the kind GW_FUZZY_CLAUSE_IS, with its hedges. */
double gw_fuzzy_result_get_clause (const GwFuzzyResult *result, const GwFuzzyClause *clause);
/* The first of the terms with the highest degree, or NULL if all have none. */
const GwFuzzyTerm *gw_fuzzy_result_get_strongest (const GwFuzzyResult *result,
                                                  const GwFuzzyVariable *variable);
/* The inputs at an instance's last decision, by variable, to put in a result of one's own; NULL if
 * it is of another format. */
const double *gw_fuzzy_instance_get_values (GwInstance *instance, guint *n_values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFuzzyResult, gw_fuzzy_result_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFuzzySystem, gw_fuzzy_system_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwFuzzyRule, gw_fuzzy_rule_clear)

G_END_DECLS
