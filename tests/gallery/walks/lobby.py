from tests.gallery.tour import walk


@walk
def players(visitor):
    visitor.arrive(visitor.cast)
    visitor.stop("list", f"{len(visitor.cast)} players")
