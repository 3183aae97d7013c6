from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('magic', '0001_initial'),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name='holding',
            name='holding_grasp',
        ),
        migrations.AddConstraint(
            model_name='holding',
            constraint=models.CheckConstraint(condition=models.Q(('grasp__in', ['book', 'studied', 'own', 'lost'])), name='holding_grasp'),
        ),
    ]
