"""Speed, memory and quality measurements, each as a command."""
