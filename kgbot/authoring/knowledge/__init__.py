"""The pack as a knowledge graph: look a concept up, query it, export it."""
