/* What a behaviour plugin is given to turn a document into a program. */

#pragma once

#include <gridwit/expr.h>
#include <gridwit/problems.h>

G_BEGIN_DECLS

/* A checked call of an action, or of another behaviour. */
typedef struct GwCall GwCall;

GwContext *gw_compiler_get_context (const GwCompiler *compiler);
GwDocument *gw_compiler_get_document (const GwCompiler *compiler);
/* The element to compile: the document's root, unless the behaviour is embedded in another. */
GwNode *gw_compiler_get_root (const GwCompiler *compiler);
/* Where to report. Go on after an error, to find them all: the program is dropped at the end. */
GwProblems *gw_compiler_get_problems (const GwCompiler *compiler);
/* What the user asked for on this run only, such as "datamodel"; or NULL. */
const char *gw_compiler_get_option (const GwCompiler *compiler, const char *name);
/* An option: the behaviour is followed once through, event by event, with no ticks between them.
 * One that acts only when ticked should act at its start and at each event too. */
#define GW_OPTION_STEPPED "stepped"

/* The scope starts with the project's variables and libraries, and all senses and actions. */
GwScope *gw_compiler_get_scope (const GwCompiler *compiler);
/* Adds the variables that the document declares where its description says, or as a library.
 * They live on the agent's blackboard, shared by name with the other behaviours that the agent
 * runs. */
void gw_compiler_declare_variables (GwCompiler *compiler);
void gw_compiler_add_output (GwCompiler *compiler, const char *name);

/* These compile an attribute of `node`, or its text for a NULL `attribute`. They return NULL if it
 * is absent or blank, or after reporting why it is wrong. The program owns the result. */
const GwExpr *
gw_compiler_condition (GwCompiler *compiler, const GwNode *node, const char *attribute);
const GwExpr *gw_compiler_value (GwCompiler *compiler,
                                 const GwNode *node,
                                 const char *attribute,
                                 const GwVariable *wanted);
const GwExpr *gw_compiler_effects (GwCompiler *compiler, const GwNode *node, const char *attribute);
const GwCall *gw_compiler_action (GwCompiler *compiler, const GwNode *node, const char *attribute);
/* The same for `text`, made from that attribute. */
const GwExpr *gw_compiler_text (GwCompiler *compiler,
                                const GwNode *node,
                                const char *attribute,
                                const char *text,
                                GwSyntax syntax,
                                const GwVariable *wanted);
const GwCall *gw_compiler_action_text (GwCompiler *compiler,
                                       const GwNode *node,
                                       const char *attribute,
                                       const char *text);
/* A call that runs the behaviour in the file `reference`, as run('reference') does. */
const GwCall *gw_compiler_behaviour (GwCompiler *compiler,
                                     const GwNode *node,
                                     const char *attribute,
                                     const char *reference);
/* A call that runs the behaviour of the same format whose root element is `root`, further down. */
const GwCall *gw_compiler_embedded (GwCompiler *compiler, const GwNode *root);
/* The text of the file that the attribute names, or NULL after reporting why not. */
char *gw_compiler_read (GwCompiler *compiler, const GwNode *node, const char *attribute);
/* The same for a document. Its nodes may be compiled, and be parts, as this one's are. */
GwDocument *gw_compiler_include (GwCompiler *compiler, const GwNode *node, const char *attribute);

/* A part of a program that can be active: a node or an edge of its diagram. */
typedef struct
{
  GwNode *node;
  const char *address; /* names it in saved state, which outlives edits */
  const char *label;   /* its id, or else its title or address */
  guint index;         /* counts from 0 in the order added */
} GwPart;

/* The program owns it. */
const GwPart *gw_compiler_add_part (GwCompiler *compiler, const GwNode *node);
/* In plain text: the part of that line which has that label. */
const GwPart *gw_compiler_add_line_part (GwCompiler *compiler, guint line, const char *label);
/* NULL if this version of the program has no such part. */
const GwPart *gw_program_find_part (const GwProgram *program, const char *address);

G_END_DECLS
