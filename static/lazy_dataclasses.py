"""Makes a dataclass quick to define: all of its methods but `__init__` are compiled on first use.

Most are never called, and compiling them is most of the cost of importing a module of ours.
"""

import dataclasses

EagerBuilder = dataclasses._FuncBuilder


class Method:
    def __init__(self, cls, name, builder):
        self.cls, self.name, self.builder = cls, name, builder

    def __get__(self, instance, owner=None):
        self.builder.unconditional_adds[self.name] = True
        self.builder.add_fns_to_class(self.cls)
        return vars(self.cls)[self.name].__get__(instance, owner)


class LazyBuilder(EagerBuilder):
    def __init__(self, names):
        super().__init__(names)
        self.postponed = {}

    def add_fn(self, name, *source, **options):
        if name == "__init__":
            super().add_fn(name, *source, **options)
        else:
            builder = self.postponed[name] = EagerBuilder(self.globals)
            builder.add_fn(name, *source, **options)

    def add_fns_to_class(self, cls):
        super().add_fns_to_class(cls)
        for name, builder in self.postponed.items():
            if builder.unconditional_adds or name not in vars(cls):
                setattr(cls, name, Method(cls, name, builder))


def install():
    dataclasses._FuncBuilder = LazyBuilder
