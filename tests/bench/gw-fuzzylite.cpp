#include "gw-fuzzylite.h"

#include <fl/Headers.h>
#include <memory>

struct GwFuzzylite
{
  std::unique_ptr<fl::Engine> engine;
};

GwFuzzylite *
gw_fuzzylite_new (const char *text)
{
  return new GwFuzzylite{ std::unique_ptr<fl::Engine> (fl::FllImporter ().fromString (text)) };
}

void
gw_fuzzylite_free (GwFuzzylite *peer)
{
  delete peer;
}

double
gw_fuzzylite_evaluate (GwFuzzylite *peer, double input)
{
  peer->engine->getInputVariable (0)->setValue (input);
  peer->engine->process ();
  return peer->engine->getOutputVariable (0)->getValue ();
}
