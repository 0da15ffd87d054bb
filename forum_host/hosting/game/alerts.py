from forum_host.play.doubts import Doubt as Hindrance

__all__ = ["Hindrance"]
