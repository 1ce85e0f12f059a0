// For where depth alone is drawn.
void main() {}
