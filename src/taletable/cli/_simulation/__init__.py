"""The parts of `taletable simulate`."""
